# step: audit
kubectl api-versions > /tmp/served
grep '^apiVersion:' ~/api-audit/*.yaml | while read -r where version; do
  grep -qxF "$version" /tmp/served || echo "${where%%:*}"
done | sort -r > ~/api-audit-removed.txt

# step: warning
kubectl create -f - <<EOF
apiVersion: ${{ group }}/v2
kind: Archive
metadata: {name: ${{ files[3] }}}
spec: {retention: {days: ${{ days }}}, store: ${{ store }}}
EOF
kubectl get archives.${{ group }} ${{ files[3] }} -o json > ~/api-audit-ported.yaml
