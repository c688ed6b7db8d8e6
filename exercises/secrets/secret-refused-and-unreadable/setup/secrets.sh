kubectl create -f - <<EOF
apiVersion: v1
kind: Secret
metadata: {name: store-auth}
stringData: {password: ${{ password }}}
---
apiVersion: v1
kind: Secret
metadata: {name: ${{ client }}-login}
data: {password: $(echo ${{ password }} | base64)}
---
apiVersion: v1
kind: Secret
metadata: {name: signing}
stringData: {key: ${{ key }}}
EOF
