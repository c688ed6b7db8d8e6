# Written by `labapp content capture`.
captured:
- command: |
    kubectl get nodes
  output: |
    NAME       STATUS   ROLES    AGE   VERSION
    worker-1   Ready    <none>   2s    v1.34.3
- command: |
    kubectl run hello --image=nginx:1.27
    kubectl wait --for=condition=Ready pod/hello
    kubectl get pods
  output: |
    pod/hello created
    pod/hello condition met
    NAME    READY   STATUS    RESTARTS   AGE
    hello   1/1     Running   0          5s
- command: |
    kubectl describe pod hello | grep Image:
    kubectl logs hello | grep "start worker processes"
    kubectl exec hello -- ls /usr/share/nginx/html
  output: |2
        Image:          nginx:1.27
    2026/12/31 07:56:32 [notice] 1#1: start worker processes
    index.html
- command: |
    kubectl create namespace testing
    kubectl run hello --image=nginx:1.27 -n testing
  output: |
    namespace/testing created
    pod/hello created
- command: |
    kubectl get pods -A
  output: |
    NAMESPACE   NAME    READY   STATUS    RESTARTS   AGE
    default     hello   1/1     Running   0          8s
    testing     hello   1/1     Running   0          3s
- command: |
    kubectl apply -f greeter.yaml
    kubectl wait --for=condition=Ready pod/greeter
    kubectl logs greeter
  output: |
    pod/greeter created
    pod/greeter condition met
    Good morning
- command: |
    kubectl run draft --image=nginx:1.27 --dry-run=client -o yaml > draft.yaml
    cat draft.yaml
  output: |
    apiVersion: v1
    kind: Pod
    metadata:
      labels:
        run: draft
      name: draft
    spec:
      containers:
      - image: nginx:1.27
        name: draft
        resources: {}
      dnsPolicy: ClusterFirst
      restartPolicy: Always
    status: {}
- command: |
    kubectl label pod hello env=prod
    kubectl get pods --show-labels
    kubectl get pods -l env=test
  output: |
    pod/hello labeled
    NAME      READY   STATUS    RESTARTS   AGE   LABELS
    greeter   1/1     Running   0          2s    env=test
    hello     1/1     Running   0          11s   env=prod,run=hello
    NAME      READY   STATUS    RESTARTS   AGE
    greeter   1/1     Running   0          2s
- command: |
    kubectl create deployment web --image=nginx:1.27 --replicas=2
    kubectl rollout status deployment web | tail -n 1
    kubectl get pods -l app=web
  output: |
    deployment.apps/web created
    deployment "web" successfully rolled out
    NAME                   READY   STATUS    RESTARTS   AGE
    web-66d47686b4-ksvrj   1/1     Running   0          2s
    web-66d47686b4-wnkzx   1/1     Running   0          2s
- command: |
    kubectl delete pods -l app=web
    kubectl rollout status deployment web | tail -n 1
  output: |
    pod "web-66d47686b4-ksvrj" deleted from default namespace
    pod "web-66d47686b4-wnkzx" deleted from default namespace
    deployment "web" successfully rolled out
- command: |
    kubectl get pods -l app=web
  output: |
    NAME                   READY   STATUS    RESTARTS   AGE
    web-66d47686b4-kbhtm   1/1     Running   0          2s
    web-66d47686b4-p4b2d   1/1     Running   0          2s
- command: |
    kubectl scale deployment web --replicas=3
    kubectl set image deployment web nginx=nginx:1.28
    kubectl rollout status deployment web | tail -n 1
  output: |
    deployment.apps/web scaled
    deployment.apps/web image updated
    deployment "web" successfully rolled out
- command: |
    kubectl expose deployment web --port=8080 --target-port=80
    kubectl get service web
  output: |
    service/web exposed
    NAME   TYPE        CLUSTER-IP      EXTERNAL-IP   PORT(S)    AGE
    web    ClusterIP   10.96.239.130   <none>        8080/TCP   0s
- command: |
    kubectl exec hello -- curl -s http://web:8080
  output: |
    <!DOCTYPE html>
    <html>
    <head><title>Welcome to nginx!</title></head>
    <body>
    <h1>Welcome to nginx!</h1>
    <p>This is real nginx, in CKAD Lab's stand-in for the nginx image.</p>
    </body>
    </html>
- command: |
    kubectl explain pod.spec.containers.workingDir
  output: |
    KIND:       Pod
    VERSION:    v1

    FIELD: workingDir <string>


    DESCRIPTION:
        Container's working directory. If not specified, the container runtime's
        default will be used, which might be configured in the container image.
        Cannot be updated.
