# step: secret
kubectl apply -f - <<EOF
apiVersion: v1
kind: Secret
metadata: {name: ${{ secret }}}
stringData: {${{ key }}: ${{ token }}}
EOF

# step: install
helm package noticeboard/chart --destination /tmp
echo '{replicaCount: 2, auth: {existingSecret: ${{ secret }}}}' > /tmp/own.yaml
helm upgrade --install ${{ release }} /tmp/noticeboard-1.4.0.tgz \
  --values noticeboard/values/shared.yaml,noticeboard/values/production.yaml,/tmp/own.yaml

# step: notes
helm status ${{ release }} -o json | jq -r .info.notes > noticeboard/notes.txt
