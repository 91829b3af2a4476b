# Our own nginx, since an ingress controller would log players' tokens and publish /metrics.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: nginx
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: rumpus-nginx
  template:
    metadata:
      labels:
        app.kubernetes.io/name: rumpus-nginx
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: nginx
          image: nginxinc/nginx-unprivileged:1.28
          ports:
            - name: http
              containerPort: 8080
          readinessProbe:
            tcpSocket: { port: http }
          lifecycle:
            preStop:
              sleep:
                seconds: 8
          resources:
            requests: { cpu: 100m, memory: 128Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - { name: configuration, mountPath: /etc/nginx, readOnly: true }
            - { name: temporary, mountPath: /tmp }
      volumes:
        - name: configuration
          configMap:
            name: nginx
        - name: temporary
          emptyDir: {}
---
apiVersion: v1
kind: Service
metadata:
  name: public
spec:
  type: LoadBalancer
  # Keeps players' addresses, which sticky routing and rate limits go by.
  externalTrafficPolicy: Local
  selector:
    app.kubernetes.io/name: rumpus-nginx
  ports:
    - name: http
      port: 80
      targetPort: http
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: nginx
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: rumpus-nginx
