set -eo pipefail

# The code of the four services. It is the same whatever is broken.
code() {
  cat <<'MANIFESTS'
apiVersion: v1
kind: ConfigMap
metadata: {name: code}
data:
  web.sh: |
    set -e
    cat > /tmp/nginx.conf <<END
    daemon off;
    pid /tmp/nginx.pid;
    error_log stderr;
    events {}
    http {
      client_body_temp_path /tmp/body;
      proxy_temp_path /tmp/proxy;
      fastcgi_temp_path /tmp/fastcgi;
      scgi_temp_path /tmp/scgi;
      uwsgi_temp_path /tmp/uwsgi;
      access_log /dev/stdout;
      default_type text/plain;
      resolver $(awk '/^nameserver/ {print $2; exit}' /etc/resolv.conf) valid=1s ipv6=off;
      resolver_timeout 2s;
      proxy_connect_timeout 2s;
      server {
        listen ${PORT:?};
        set \$api ${API_URL:?};
        set \$hours ${HOURS_URL:?};
        location = / { return 200 "Welcome to the shop. See /products, /checkout and /hours.\n"; }
        location = /healthz { access_log off; return 200 "ok\n"; }
        location = /products { proxy_pass \$api/cgi-bin/products; }
        location = /checkout { proxy_pass \$api/cgi-bin/checkout; }
        location = /hours { proxy_pass \$hours/hours; }
        location / { return 404; }
      }
    }
    END
    echo "Listening on port $PORT"
    exec nginx -e stderr -c /tmp/nginx.conf
  api.sh: |
    set -e
    : "${DB_HOST:?}" "${DB_PORT:?}" "${DB_PASSWORD:?}" "${CURRENCY:?}"
    mkdir -p /tmp/www/cgi-bin
    echo ok > /tmp/www/healthz
    for page in products checkout; do
      cat /app/$page.sh > /tmp/www/cgi-bin/$page
      chmod +x /tmp/www/cgi-bin/$page
    done
    address=${LISTEN_ADDRESS:-0.0.0.0}:${PORT:?}
    echo "Listening on $address"
    trap exit TERM
    httpd -f -p "$address" -h /tmp/www &
    wait $!
  products.sh: |
    #!/bin/sh
    fail() {
      echo "products: database $DB_HOST:$DB_PORT: $1" >&2
      printf 'Status: 503 Service Unavailable\r\nContent-Type: text/plain\r\n\r\nSorry, we cannot show our products.\n'
      exit
    }
    reply=$(printf 'AUTH "%s"\r\nHGETALL products\r\nQUIT\r\n' "$DB_PASSWORD" | timeout 2 nc "$DB_HOST" "$DB_PORT" 2>&1)
    case $reply in
      '+OK'*'*0'*) fail 'connected, but it holds no products' ;;
      '+OK'*) ;;
      '' | Terminated) fail 'timed out' ;;
      *) fail "$(echo "$reply" | head -n 1 | tr -d '\r')" ;;
    esac
    printf 'Content-Type: text/plain\r\n\r\n'
    echo "$reply" | awk '{sub(/\r/, "")} /^[+*$]/ {next} !name {name = $0; next}
      {print name ": " $0, ENVIRON["CURRENCY"]; name = ""}'
  checkout.sh: |
    #!/bin/sh
    if ! key=$(cat /etc/payment/key) || [ -z "$key" ]; then
      echo "checkout: cannot load the payment key" >&2
      printf 'Status: 503 Service Unavailable\r\nContent-Type: text/plain\r\n\r\nSorry, we cannot take payments.\n'
      exit
    fi
    printf 'Content-Type: text/plain\r\n\r\nYou can pay by bank card.\n'
    [ "$GIFT_CARDS" != on ] || echo 'You can pay by gift card.'
  db.sh: |
    exec redis-server --dir /data --appendonly yes --save '' --requirepass "${DB_PASSWORD:?}"
  hours.sh: |
    set -e
    mkdir -p /tmp/www
    cat > /tmp/nginx.conf <<END
    daemon off;
    pid /tmp/nginx.pid;
    error_log stderr;
    events {}
    http {
      client_body_temp_path /tmp/body;
      proxy_temp_path /tmp/proxy;
      fastcgi_temp_path /tmp/fastcgi;
      scgi_temp_path /tmp/scgi;
      uwsgi_temp_path /tmp/uwsgi;
      access_log off;
      default_type text/plain;
      server {
        listen ${PORT:?};
        root /tmp/www;
        location = /healthz { return 200 "ok\n"; }
        location = /hours { try_files /hours =503; }
        location / { log_not_found off; return 404; }
      }
    }
    END
    account=/var/run/secrets/kubernetes.io/serviceaccount
    fetch() {
      token=$(cat $account/token) && curl -sS -m 3 --cacert $account/ca.crt -H "Authorization: Bearer $token" \
        https://kubernetes.default.svc/api/v1/namespaces/${{ namespace }}/configmaps/opening-hours
    }
    while :; do
      reply=$(fetch 2>&1) || true
      if echo "$reply" | sed -n 's/^ *"hours": "\(.*\)".*/\1/p' | grep . > /tmp/next; then
        mv /tmp/next /tmp/www/hours
        [ -n "$working" ] || echo "Read ConfigMap opening-hours"
        working=yes
      else
        rm -f /tmp/www/hours
        echo "Cannot read ConfigMap opening-hours:" $(echo "$reply" | grep -E '"message"|^[a-z]')
        working=
      fi
      sleep 3
    done &
    echo "Listening on port $PORT"
    exec nginx -e stderr -c /tmp/nginx.conf
MANIFESTS
}

healthy() {
  cat <<'MANIFESTS'
apiVersion: v1
kind: ResourceQuota
metadata: {name: budget}
spec:
  hard: {pods: "15", requests.memory: 256Mi}
---
apiVersion: v1
kind: LimitRange
metadata: {name: container-size}
spec:
  limits:
    - type: Container
      max: {memory: 256Mi}
      default: {memory: 64Mi}
      defaultRequest: {memory: 8Mi}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data: {DB_HOST: "${{ db }}", DB_PORT: "6379", CURRENCY: "${{ currency }}"}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: opening-hours}
data: {hours: "We are open from ${{ opens }}:00 to 18:00."}
---
apiVersion: v1
kind: Secret
metadata: {name: db-login}
stringData: {password: "${{ password }}"}
---
apiVersion: v1
kind: Secret
metadata: {name: payment}
stringData: {key: "${{ payment_key }}"}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: hours-reader}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: read-hours}
rules:
  - {apiGroups: [""], resources: [configmaps], resourceNames: [opening-hours], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: read-hours}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: read-hours}
subjects:
  - {kind: ServiceAccount, name: hours-reader, namespace: "${{ namespace }}"}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: default-deny}
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: allow-dns}
spec:
  podSelector: {}
  policyTypes: [Egress]
  egress:
    - to:
        - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}
          podSelector: {matchLabels: {k8s-app: kube-dns}}
      ports: [{protocol: TCP, port: 53}, {protocol: UDP, port: 53}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: "${{ web }}"}
spec:
  podSelector: {matchLabels: {app: "${{ web }}"}}
  policyTypes: [Ingress, Egress]
  ingress:
    - ports: [{port: ${{ web_port }}}]
  egress:
    - to: [{podSelector: {matchLabels: {app: "${{ api }}"}}}]
      ports: [{port: ${{ api_port }}}]
    - to: [{podSelector: {matchLabels: {app: "${{ hours }}"}}}]
      ports: [{port: ${{ hours_port }}}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: "${{ api }}"}
spec:
  podSelector: {matchLabels: {app: "${{ api }}"}}
  policyTypes: [Ingress, Egress]
  ingress:
    - from: [{podSelector: {matchLabels: {app: "${{ web }}"}}}]
      ports: [{port: ${{ api_port }}}]
  egress:
    - to: [{podSelector: {matchLabels: {app: "${{ db }}"}}}]
      ports: [{port: 6379}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: "${{ db }}"}
spec:
  podSelector: {matchLabels: {app: "${{ db }}"}}
  policyTypes: [Ingress]
  ingress:
    - from: [{podSelector: {matchLabels: {app: "${{ api }}"}}}]
      ports: [{port: 6379}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: "${{ hours }}"}
spec:
  podSelector: {matchLabels: {app: "${{ hours }}"}}
  policyTypes: [Ingress, Egress]
  ingress:
    - from: [{podSelector: {matchLabels: {app: "${{ web }}"}}}]
      ports: [{port: ${{ hours_port }}}]
  egress:
    - ports: [{port: 443}, {port: 6443}]
${% for name in [web, api, hours] %}
---
apiVersion: v1
kind: Service
metadata: {name: "${{ name }}"}
spec:
  selector: {app: "${{ name }}"}
  ports: [{port: 80, targetPort: http}]
${% endfor %}
---
apiVersion: v1
kind: Service
metadata: {name: "${{ db }}"}
spec:
  selector: {app: "${{ db }}"}
  ports: [{port: 6379, targetPort: redis}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ web }}
  labels: {app: "${{ web }}"}
spec:
  replicas: 1
  selector:
    matchLabels: {app: "${{ web }}"}
  template:
    metadata:
      labels: {app: "${{ web }}", tier: frontend}
    spec:
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 1
      securityContext: {runAsNonRoot: true, runAsUser: 101, runAsGroup: 101}
      containers:
        - name: app
          image: nginx:1.27
          command: [sh, /app/web.sh]
          env:
            - {name: PORT, value: "${{ web_port }}"}
            - {name: API_URL, value: "http://${{ api }}.${{ namespace }}.svc.cluster.local"}
            - {name: HOURS_URL, value: "http://${{ hours }}.${{ namespace }}.svc.cluster.local"}
          ports: [{name: http, containerPort: ${{ web_port }}}]
          readinessProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 2, timeoutSeconds: 3}
          livenessProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 10, timeoutSeconds: 3}
          resources: {requests: {cpu: 10m, memory: 8Mi}, limits: {memory: 64Mi}}
          securityContext: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true}
          volumeMounts:
            - {name: code, mountPath: /app}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: code, configMap: {name: code}}
        - {name: tmp, emptyDir: {}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ api }}
  labels: {app: "${{ api }}"}
spec:
  replicas: 2
  strategy:
    rollingUpdate: {maxSurge: 2, maxUnavailable: 0}
  selector:
    matchLabels: {app: "${{ api }}"}
  template:
    metadata:
      labels: {app: "${{ api }}", tier: backend, version: v2}
    spec:
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 1
      securityContext: {runAsNonRoot: true, runAsUser: 1000, runAsGroup: 1000}
      containers:
        - name: app
          image: busybox:1.37
          command: [sh, /app/api.sh]
          envFrom: [{configMapRef: {name: settings}}]
          env:
            - {name: PORT, value: "${{ api_port }}"}
            - {name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: db-login, key: password}}}
            - {name: GIFT_CARDS, value: "on"}
          ports: [{name: http, containerPort: ${{ api_port }}}]
          readinessProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 2, timeoutSeconds: 3}
          livenessProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 10, timeoutSeconds: 3}
          resources: {requests: {cpu: 10m, memory: 8Mi}, limits: {memory: 64Mi}}
          securityContext: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true}
          volumeMounts:
            - {name: code, mountPath: /app}
            - {name: tmp, mountPath: /tmp}
            - {name: payment, mountPath: /etc/payment}
      volumes:
        - {name: code, configMap: {name: code}}
        - {name: tmp, emptyDir: {}}
        - {name: payment, secret: {secretName: payment}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ hours }}
  labels: {app: "${{ hours }}"}
spec:
  replicas: 1
  selector:
    matchLabels: {app: "${{ hours }}"}
  template:
    metadata:
      labels: {app: "${{ hours }}", tier: backend}
    spec:
      serviceAccountName: hours-reader
      terminationGracePeriodSeconds: 1
      securityContext: {runAsNonRoot: true, runAsUser: 101, runAsGroup: 101}
      containers:
        - name: app
          image: nginx:1.27
          command: [sh, /app/hours.sh]
          env:
            - {name: PORT, value: "${{ hours_port }}"}
          ports: [{name: http, containerPort: ${{ hours_port }}}]
          readinessProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 2, timeoutSeconds: 3}
          livenessProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 10, timeoutSeconds: 3}
          resources: {requests: {cpu: 10m, memory: 8Mi}, limits: {memory: 64Mi}}
          securityContext: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true}
          volumeMounts:
            - {name: code, mountPath: /app}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: code, configMap: {name: code}}
        - {name: tmp, emptyDir: {}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ db }}
  labels: {app: "${{ db }}"}
spec:
  replicas: 1
  strategy: {type: Recreate}
  selector:
    matchLabels: {app: "${{ db }}"}
  template:
    metadata:
      labels: {app: "${{ db }}", tier: storage}
    spec:
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 1
      securityContext: {runAsNonRoot: true, runAsUser: 999, runAsGroup: 999, fsGroup: 999}
      containers:
        - name: app
          image: redis:7.4
          command: [sh, /app/db.sh]
          env:
            - {name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: db-login, key: password}}}
          ports: [{name: redis, containerPort: 6379}]
          readinessProbe: {tcpSocket: {port: redis}, periodSeconds: 2, timeoutSeconds: 3}
          livenessProbe: {tcpSocket: {port: redis}, periodSeconds: 10, timeoutSeconds: 3}
          resources: {requests: {cpu: 10m, memory: 96Mi}, limits: {memory: 128Mi}}
          securityContext: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true}
          volumeMounts:
            - {name: code, mountPath: /app}
            - {name: data, mountPath: /data}
      volumes:
        - {name: code, configMap: {name: code}}
        - {name: data, persistentVolumeClaim: {claimName: shop-data}}
MANIFESTS
}

# The manifests are broken before they are applied, so that the cluster holds no healthy version to go back to.
manifests=$(healthy)
${% for fault in faults if fault.edit %}
edit=$(cat <<'EDIT'
${{ fault.edit | trim }}
EDIT
)
manifests=$(yq "$edit" <<<"$manifests")
${% endfor %}

# The products are written to the volume by a Pod that no fault touches. The search index gives the database its size.
kubectl apply -f - <<'MANIFESTS'
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: shop-data}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 100Mi}}
---
apiVersion: v1
kind: Pod
metadata: {name: import-products}
spec:
  restartPolicy: Never
  automountServiceAccountToken: false
  securityContext: {runAsUser: 999, runAsGroup: 999, fsGroup: 999}
  containers:
    - name: import
      image: redis:7.4
      command:
        - sh
        - -ec
        - |
          redis-server --dir /data --appendonly yes --save '' --bind 127.0.0.1 &
          until redis-cli -e hset products 'Teapot ${{ article }}' ${{ price }} Mug 7 'Tea towel' 5; do sleep 0.1; done
          redis-cli -e setrange search-index 32000000 x
          redis-cli shutdown
          wait
      resources: {requests: {memory: 8Mi}, limits: {memory: 128Mi}}
      volumeMounts: [{name: data, mountPath: /data}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: shop-data}}]
MANIFESTS

database='.kind == "Deployment" and .metadata.name == "${{ db }}"'
{ code; echo ---; yq "select(($database) | not)" <<<"$manifests"; } | kubectl apply -f -
kubectl wait pod/import-products --for=jsonpath='{.status.phase}'=Succeeded --timeout=120s
yq "select($database)" <<<"$manifests" | kubectl apply -f -
kubectl delete pod import-products --wait=false
kubectl delete events --field-selector involvedObject.name=import-products --wait=false
${% for fault in faults if fault.script %}

${{ fault.script | trim }}
${% endfor %}

# A fault may keep a Pod from ever starting, so this wait is short and may run out.
for _ in 1 2 3 4 5; do
  [[ $(kubectl get pods --no-headers) == *ContainerCreating* ]] || break
  sleep 1
done
