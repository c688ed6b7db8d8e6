apiVersion: v1
kind: ServiceAccount
metadata:
  name: demo-operator
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: demo-operator
rules:
  - {apiGroups: [${{ group }}], resources: [${{ plural }}, ${{ plural }}/status], verbs: [list, patch]}
  - {apiGroups: [apps], resources: [deployments], verbs: [create, patch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: demo-operator
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: demo-operator}
subjects:
  - {kind: ServiceAccount, name: demo-operator, namespace: ${{ namespace }} }
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: demo-operator
data:
  loop.sh: |
    account=/var/run/secrets/kubernetes.io/serviceaccount
    demos=apis/${{ group }}/${{ version }}/namespaces/${{ namespace }}/${{ plural }}
    deployments=apis/apps/v1/namespaces/${{ namespace }}/deployments

    api() {
      path=$1; shift
      curl -fsS -m 10 --cacert $account/ca.crt -H "Authorization: Bearer $(cat $account/token)" \
        -H 'Accept: application/yaml' "$@" "https://$KUBERNETES_SERVICE_HOST:$KUBERNETES_SERVICE_PORT/$path"
    }

    reconcile() {
      name=$1 uid=$2 count=$3
      case $4 in Early) tag=v3;; Current) tag=v2;; *) tag=v1;; esac
      made=$(api "$deployments/$name?fieldManager=demo-operator&force=true" -X PATCH \
        -H 'Content-Type: application/apply-patch+yaml' --data-binary "
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: '$name'
      ownerReferences:
        - {apiVersion: ${{ group }}/${{ version }}, kind: ${{ kind }}, name: '$name', uid: '$uid', controller: true}
    spec:
      replicas: $count
      selector: {matchLabels: {demo: '$name'}}
      template:
        metadata: {labels: {demo: '$name'}}
        spec:
          terminationGracePeriodSeconds: 1
          containers: [{name: app, image: 'lab.test/app:$tag'}]") || return
      pods=$(echo "$made" | awk '/^status:/ {s = 1} s && /^  replicas:/ {n = $2} END {print n + 0}')
      api "$demos/$name/status" -X PATCH -H 'Content-Type: application/merge-patch+json' \
        -d "{\"status\": {\"pods\": $pods}}" >/dev/null
    }

    echo "Keeping a Deployment for each ${{ kind }}."
    while :; do
      api $demos | tr -d '"' | awk '
        function flush() { if (name != "") print name, uid, count, track; name = "" }
        /^- / { flush() }
        /^    name: / { name = $2 }
        /^    uid: / { uid = $2 }
        /^    ${{ count_field }}: / { count = $2 }
        /^    ${{ track_field }}: / { track = $2 }
        END { flush() }' | while read -r demo; do reconcile $demo; done
      sleep 3
    done
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: demo-operator
spec:
  selector:
    matchLabels: {app: demo-operator}
  template:
    metadata:
      labels: {app: demo-operator}
    spec:
      serviceAccountName: demo-operator
      terminationGracePeriodSeconds: 1
      containers:
        - name: operator
          image: curlimages/curl
          command: [sh, /operator/loop.sh]
          volumeMounts:
            - {name: code, mountPath: /operator}
      volumes:
        - name: code
          configMap: {name: demo-operator}
