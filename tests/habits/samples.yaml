agnhost netexec answers:
  ci: true
  run: |
    up a registry.k8s.io/e2e-test-images/agnhost:2.53 --command -- /agnhost netexec --http-port=8080
    ask a :8080/; ask a :8080/hostname; ask a ':8080/echo?msg=hi'; echo hostname | nc -u -w 1 $(ip_of a) 8081; kubectl logs a
  gives: '^NOW: 20.*^a\nhi\na.*Started HTTP server on port 8080'
agnhost pauses, and has DNS tools:
  run: up a registry.k8s.io/e2e-test-images/agnhost:2.39; kubectl exec a -- nslookup kubernetes.default; soon says . kubectl logs a
  gives: 10\.96\.0\.1$.*Paused
agnhost fails its liveness after ten seconds:
  run: up a registry.k8s.io/e2e-test-images/agnhost:2.40 -- liveness; ask a :8080/healthz; soon says error curl -s $(ip_of a):8080/healthz
  gives: '^ok\nerror: 1\d\.'
agnhost serves its host name:
  run: up a registry.k8s.io/e2e-test-images/agnhost:2.45 -- serve-hostname --port 80; ask a /
  gives: ^a$
agnhost has a user of its own:
  run: once registry.k8s.io/e2e-test-images/agnhost:2.45 --overrides='{"spec":{"securityContext":{"runAsUser":1000}}}' --command -- id
  gives: uid=1000.*50000
agnhost passes a gRPC probe:
  run: |
    probe='[{"op":"add","path":"/spec/containers/0/readinessProbe","value":{"grpc":{"port":5000},"periodSeconds":1}}]'
    up a k8s.gcr.io/e2e-test-images/agnhost:2.35 --override-type=json --overrides="$probe" -- grpc-health-checking; kubectl get pod a
  gives: 1/1 +Running
serve_hostname names each replica:
  run: |
    kubectl create deployment names --image=registry.k8s.io/serve_hostname --replicas=2; kubectl expose deployment names --port=80 --target-port=9376
    both() { test $(for n in {1..20}; do curl -s names.$ns; done | sort -u | wc -l) = 2 && echo both; }; soon both
  gives: ^both$
the liveness image takes its program as an argument:
  run: up l registry.k8s.io/liveness -- /server; ask l :8080/healthz
  gives: ^(ok|error)
goproxy listens:
  run: up g registry.k8s.io/goproxy:0.1; soon nc -zv $(ip_of g) 8080
  gives: succeeded
hello-app tells its versions apart:
  run: |
    up one gcr.io/google-samples/hello-app:1.0; up two us-docker.pkg.dev/google-samples/containers/gke/hello-app:2.0 --env=PORT=50000
    ask one :8080/; ask two :50000/
  gives: 'Hello, world!\nVersion: 1.0.0\nHostname: one\n.*Version: 2.0.0\nHostname: two'
node-hello greets:
  run: up n gcr.io/google-samples/node-hello:1.0; ask n :8080/; kubectl exec n -- printenv HOSTNAME
  gives: ^Hello Kubernetes!\nn$
the bootcamp is updated:
  run: |
    kubectl create deployment camp --image=gcr.io/google-samples/kubernetes-bootcamp:v1; kubectl expose deployment camp --port=8080
    soon says v=1 curl -s camp.$ns:8080; kubectl logs deployment/camp
    kubectl set image deployment/camp kubernetes-bootcamp=docker.io/jocatalin/kubernetes-bootcamp:v2; soon says v=2 curl -s -m 2 camp.$ns:8080
  gives: 'Hello Kubernetes bootcamp! \| Running on: camp-\S+ \| v=1.*Total Requests: 1.*v=2'
a frontend reaches its backend:
  run: |
    up hello gcr.io/google-samples/hello-go-gke:1.0 --port=80 --expose; soon curl -sf hello.$ns >/dev/null
    up front gcr.io/google-samples/hello-frontend:1.0; ask front /
  gives: '\{"message":"Hello"\}'
the guestbook's follower follows:
  run: |
    up redis-leader redis:6.0.5 --port=6379 --expose; up follower gcr.io/google_samples/gb-redis-follower:v2
    up front us-docker.pkg.dev/google-samples/containers/gke/gb-frontend:v5; ask front /
    soon says link_status:up kubectl exec follower -- redis-cli info replication
  gives: Guestbook.*master_link_status:up
a log agent runs on every node:
  run: |
    echo '{"apiVersion":"apps/v1","kind":"DaemonSet","metadata":{"name":"logs"},"spec":{"selector":{"matchLabels":{"a":"b"}},"template":{"metadata":{"labels":{"a":"b"}},"spec":{"containers":[{"name":"f","image":"quay.io/fluentd_elasticsearch/fluentd:v2.5.2"}]}}}}' | kubectl apply -f -
    kubectl rollout status daemonset logs --timeout=150s
  gives: successfully rolled out
http-echo says its text:
  run: up e hashicorp/http-echo:1.0 -- -listen=:8080 -text 'blue sky'; ask e :8080/any; ask e :8080/health
  gives: '^blue sky\n\{"status":"ok"\}'
the old echoserver names its client:
  run: up e registry.k8s.io/echoserver:1.4; once busybox -- wget -qO- $(ip_of e):8080
  gives: CLIENT VALUES:\nclient_address=10\.244\..*-no body in request-
the newer echoserver shows headers:
  run: |
    up e gcr.io/google_containers/echoserver:1.10; ask e ':8080/a?b=c' -H 'X-Team: red'
  gives: 'Hostname: e\n.*real path=/a\?b=c.*x-team=red'
minikube's echo server answers:
  run: up e kicbase/echo-server:1.0; ask e :8080/x
  gives: Request served by e\n\nHTTP/1.1 GET /x
whoami answers:
  run: up w traefik/whoami -- --name=first; ask w /
  gives: 'Name: first\nHostname: w\nIP: 127.0.0.1\nIP: 10\.244.*GET / HTTP/1.1'
nginx's demo names its server:
  run: up h nginxdemos/hello:plain-text; ask h /x
  gives: 'Server name: h\n.*URI: /x'
the autoscaling example scales up under load:
  run: |
    kubectl create deployment php-apache --image=registry.k8s.io/hpa-example --replicas=0; kubectl set resources deployment php-apache --requests=cpu=200m
    kubectl scale deployment php-apache --replicas=1; kubectl expose deployment php-apache --port=80; soon curl -sS php-apache.$ns
    kubectl autoscale deployment php-apache --cpu=50% --max=2
    up load busybox:1.28 -- sh -c 'while sleep 0.01; do wget -q -O- http://php-apache; done'
    soon says ^2 kubectl get deployment php-apache -o jsonpath={.spec.replicas}; kubectl delete deployment php-apache
  gives: ^OK!$.*^2$
