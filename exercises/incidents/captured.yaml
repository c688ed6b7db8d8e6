# Written by `labapp content capture`.
captured:
- command: |
    kubectl apply -f restaurant.yaml
  output: |
    configmap/web created
    service/menu created
    service/web created
    deployment.apps/web created
    deployment.apps/menu created
- command: |
    curl -s -m 5 -o /dev/null -w 'home: %{http_code}\n' http://web.default/
    curl -s -m 5 -o /dev/null -w 'menu: %{http_code}\n' http://web.default/menu
  output: |
    home: 200
    menu: 502
- command: |
    kubectl get deployments
    kubectl get pods
  output: |
    NAME   READY   UP-TO-DATE   AVAILABLE   AGE
    menu   0/1     1            0           6s
    web    1/1     1            1           6s
    NAME                    READY   STATUS    RESTARTS   AGE
    menu-6f857f8fc9-fmgz7   0/1     Running   0          6s
    web-5866bbd684-nfwr7    1/1     Running   0          6s
- command: |
    kubectl describe pods -l app=menu | grep -o -e 'Readiness:.*' -e 'Readiness probe failed: HTTP.*'
  output: |
    Readiness:      http-get http://:8080/health delay=0s timeout=1s period=2s #success=1 #failure=3
    Readiness probe failed: HTTP probe failed with statuscode: 404
- command: |
    kubectl exec deployment/menu -- wget -qO- http://127.0.0.1:8080/healthz
  output: |
    ok
- command: |
    kubectl patch deployment menu --type=json --patch '[{"op": "replace", "path": "/spec/template/spec/containers/0/readinessProbe/httpGet/path", "value": "/healthz"}]'
  output: |
    deployment.apps/menu patched
- command: |
    kubectl get deployments
    curl -s -m 5 -o /dev/null -w 'menu: %{http_code}\n' http://web.default/menu
  output: |
    NAME   READY   UP-TO-DATE   AVAILABLE   AGE
    menu   1/1     1            1           13s
    web    1/1     1            1           13s
    menu: 502
- command: |
    kubectl logs deployment/web | grep -o 'connect() failed ([^)]*)' | tail -1
  output: |
    connect() failed (111: Connection refused)
- command: |
    kubectl describe service menu | grep -E '^(Selector|TargetPort|Endpoints)'
    kubectl logs deployment/menu
  output: |
    Selector:                 app=menu
    TargetPort:               8000/TCP
    Endpoints:                10.244.1.4:8000
    Listening on port 8080
- command: |
    kubectl patch service menu --type=json --patch '[{"op": "replace", "path": "/spec/ports/0/targetPort", "value": 8080}]'
  output: |
    service/menu patched
- command: |
    curl -s -m 5 http://web.default/menu
  output: |
    Tomato soup
