for name in registry-main ${{ pull }}; do
  kubectl create secret docker-registry $name -n ${{ namespace }} \
    --docker-server=$name.example.test --docker-username=puller --docker-password=practice-only
done
kubectl create -n ${{ namespace }} -f - <<EOF
apiVersion: v1
kind: ServiceAccount
metadata: {name: ${{ account }}}
imagePullSecrets: [{name: registry-main}]
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: ${{ robot }}}
EOF
