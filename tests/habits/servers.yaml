each tag is reported as it was asked for:
  ci: true
  run: |
    on='--overrides={"spec":{"nodeName":"worker-1"}}'
    up one nginx:1.14.2 $on; up two nginx:1.16.1 $on
    kubectl set image pod/two two=nginx:1.24.0
    soon says :1.24.0 kubectl get pods -o 'jsonpath={.items[*].status.containerStatuses[0].image}'
  gives: docker.io/library/nginx:1.14.2 docker.io/library/nginx:1.24.0
an image is pulled by the digest that a pod showed:
  run: |
    up one nginx:1.26.3 --overrides='{"spec":{"nodeName":"worker-1"}}'
    up two $(kubectl get pod one -o jsonpath={..imageID}) --overrides='{"spec":{"nodeName":"worker-2"}}'; ask two /
  gives: Welcome to nginx
a tag names its distribution:
  run: up web nginx:1.27-bookworm; ask web /
  gives: Welcome to nginx
another registry's copy runs:
  ci: true
  run: up b public.ecr.aws/docker/library/redis:7; soon kubectl exec b -- redis-cli ping
  gives: ^PONG
a mirror and an old registry name work:
  run: once mirror.gcr.io/busybox -- echo one; once k8s.gcr.io/busybox -- echo two
  gives: one\nexit 0\ntwo\nexit 0
nginx installs procps:
  run: up web nginx; kubectl exec web -- bash -c 'apt-get update && apt-get install -y procps && ps aux'
  gives: 'nginx: master process'
nginx is refused as root, and the unprivileged one is not:
  run: |
    strict='--overrides={"spec":{"securityContext":{"runAsNonRoot":true}}}'
    kubectl run root --image=nginx $strict; up web nginxinc/nginx-unprivileged:1.27-alpine $strict
    soon says root kubectl get pod root -o jsonpath={..waiting.message}; ask web :8080/
  gives: image will run as root.*Welcome to nginx
nginx-slim serves a StatefulSet's page:
  run: up web registry.k8s.io/nginx-slim:0.24; kubectl exec web -- sh -c 'hostname > /usr/share/nginx/html/index.html'; ask web /
  gives: ^web$
httpd logs no warning about its workers:
  ci: true
  run: up web httpd:2.4; ask web /; kubectl logs web | grep -c MaxRequestWorkers
  gives: It works.*^0$
haproxy checks a configuration:
  run: once haproxy:2.8 -- -v
  gives: HAProxy version.*exit 0
redis takes its settings as arguments:
  run: up r redis:7.2-alpine -- --maxmemory 2mb; soon kubectl exec r -- redis-cli config get maxmemory
  gives: ^2097152$
memcached answers:
  run: up m memcached:1.6.8; soon says VERSION sh -c "echo version | nc -N $(ip_of m) 11211"
  gives: ^VERSION 1
postgres wants a password:
  run: once postgres:16
  gives: superuser password is not specified.*exit 1
postgres makes the user and database that it is given:
  ci: true
  run: |
    up db postgres:16 --env=POSTGRES_PASSWORD=pw --env=POSTGRES_USER=shop --env=POSTGRES_DB=orders
    soon kubectl exec db -- psql -At "postgresql://shop:pw@$(ip_of db)/orders" -c 'select current_user, current_database()'
    kubectl exec db -- psql "postgresql://shop:wrong@$(ip_of db)/orders"
  gives: ^shop\|orders$.*password authentication failed
postgres keeps its data on a claim:
  run: |
    echo '{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}' | yq -P | kubectl apply -f -
    mount='[{"op":"add","path":"/spec/volumes","value":[{"name":"d","persistentVolumeClaim":{"claimName":"data"}}]},{"op":"add","path":"/spec/containers/0/volumeMounts","value":[{"name":"d","mountPath":"/var/lib/postgresql/data"}]}]'
    start() { up db postgres:15-alpine --env=POSTGRES_PASSWORD=pw --override-type=json --overrides="$mount"; soon kubectl exec db -- pg_isready -h 127.0.0.1; }
    start; kubectl exec db -- psql -U postgres -c 'create table t as select 42'; kubectl delete pod db
    start; kubectl exec db -- psql -U postgres -Atc 'table t'
  gives: ^42$
mysql wants a password:
  run: once mysql
  gives: password option is not specified.*MYSQL_ROOT_PASSWORD.*exit 1
mysql is reached by its Service from a client pod:
  run: |
    up mysql mysql:8.0 --env=MYSQL_ROOT_PASSWORD=pw --env=MYSQL_DATABASE=shop --env=MYSQL_USER=u --env="MYSQL_PASSWORD=it's" --port=3306 --expose
    soon kubectl exec mysql -- mysqladmin -h mysql -ppw ping
    once mysql:5.6 -- mysql -h mysql -u u "-pit's" -Ne 'select database()' shop
  gives: is alive.*^shop\nexit 0
mariadb takes either name of its password:
  run: |
    once mariadb; up db mariadb --env=MYSQL_ROOT_PASSWORD=pw
    soon kubectl exec db -- mariadb -h $(ip_of db) -ppw -Ne 'select 42'
  gives: MARIADB_ROOT_PASSWORD.*exit 1.*^42$
etcd passes a gRPC probe:
  run: |
    probe='[{"op":"add","path":"/spec/containers/0/readinessProbe","value":{"grpc":{"port":2379},"periodSeconds":1}}]'
    up e registry.k8s.io/etcd:3.5.1-0 --override-type=json --overrides="$probe" --command -- /usr/local/bin/etcd \
      --data-dir /var/lib/etcd --listen-client-urls http://0.0.0.0:2379 --advertise-client-urls http://127.0.0.1:2379 --log-level debug
    kubectl get pod e
  gives: 1/1 +Running
