# Written by `labapp content capture`.
captured:
- command: |
    kubectl create quota team --hard=pods=5,requests.cpu=200m,limits.memory=256Mi
  output: |
    resourcequota/team created
- command: |
    kubectl describe quota team
  output: |
    Name:          team
    Namespace:     default
    Resource       Used  Hard
    --------       ----  ----
    limits.memory  0     256Mi
    pods           0     5
    requests.cpu   0     200m
- command: |
    kubectl run try --image=nginx:1.27
  output: |
    Error from server (Forbidden): pods "try" is forbidden: failed quota: team: must specify limits.memory for: try; requests.cpu for: try
- command: |
    kubectl apply -f sizes.yaml
  output: |
    limitrange/sizes created
- command: |
    kubectl run try --image=nginx:1.27 --dry-run=server -o yaml | yq '.spec.containers[0].resources'
  output: |
    limits:
      cpu: 200m
      memory: 128Mi
    requests:
      cpu: 50m
      memory: 64Mi
- command: |
    kubectl create deployment web --image=nginx:1.27 --replicas=3
    kubectl wait deployment/web --for=jsonpath='{.status.readyReplicas}'=2 --timeout=60s
    kubectl get deployment web
  output: |
    deployment.apps/web created
    deployment.apps/web condition met
    NAME   READY   UP-TO-DATE   AVAILABLE   AGE
    web    2/3     2            2           3s
- command: |
    kubectl get deployment web -o jsonpath='{.status.conditions[?(@.type=="ReplicaFailure")].message}{"\n"}'
  output: |
    pods "web-66d47686b4-z8q5d" is forbidden: exceeded quota: team, requested: limits.memory=128Mi, used: limits.memory=256Mi, limited: limits.memory=256Mi
- command: |
    kubectl describe quota team
  output: |
    Name:          team
    Namespace:     default
    Resource       Used   Hard
    --------       ----   ----
    limits.memory  256Mi  256Mi
    pods           2      5
    requests.cpu   100m   200m
- command: |
    kubectl create quota long-running --hard=pods=8 --scopes=NotTerminating --dry-run=client -o yaml
  output: |
    apiVersion: v1
    kind: ResourceQuota
    metadata:
      name: long-running
    spec:
      hard:
        pods: "8"
      scopes:
      - NotTerminating
    status: {}
