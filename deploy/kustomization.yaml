# kubectl apply -k deploy. See docs/deploying.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: rumpus

resources:
  - kubernetes/namespace.yaml
  - kubernetes/nodes.yaml
  - kubernetes/nginx.yaml

images:
  - name: rumpus
    newName: registry.example.org/rumpus
    newTag: 0.1.0

configMapGenerator:
  - name: nginx
    files:
      - nginx/nginx.conf
      - nginx/rumpus.conf
      - kubernetes/rumpus-nodes.conf
