apiVersion: apps/v1
kind: Deployment
metadata:
  name: rumpus
spec:
  replicas: 3
  # A pod's rooms go to one that is already serving, and that nginx has had time to find.
  minReadySeconds: 10
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
  selector:
    matchLabels:
      app.kubernetes.io/name: rumpus
  template:
    metadata:
      labels:
        app.kubernetes.io/name: rumpus
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      # Longer than the preStop sleep and RUMPUS_DRAIN_SECONDS together.
      terminationGracePeriodSeconds: 30
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: rumpus
      containers:
        - name: rumpus
          image: rumpus
          ports:
            - name: http
              containerPort: 8080
          envFrom:
            # DATABASE_URL, REDIS_URL and RUMPUS_ADMIN_TOKEN.
            - secretRef:
                name: rumpus
          env:
            - name: RUMPUS_NODE_NAME
              valueFrom:
                fieldRef:
                  fieldPath: metadata.name
            # The cluster's pod network, where nginx is.
            - name: RUMPUS_TRUSTED_PROXIES
              value: 10.0.0.0/8
          # The first start migrates the database and loads the seasons.
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 90
          # Never /readyz: a restart does not cure a database outage, and it drops every socket.
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 2
            timeoutSeconds: 2
          lifecycle:
            # So that nginx has stopped sending players here when SIGTERM sends them away.
            preStop:
              sleep:
                seconds: 8
          resources:
            requests: { cpu: 500m, memory: 256Mi }
            limits: { memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
---
apiVersion: v1
kind: Service
metadata:
  name: nodes
spec:
  clusterIP: None
  selector:
    app.kubernetes.io/name: rumpus
  ports:
    - name: http
      port: 8080
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: rumpus
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: rumpus
