# step: list
mkdir -p /home/learner/vouchers
kubectl get crds -o custom-columns=NAME:.metadata.name | grep -F ${{ domain }} > /home/learner/vouchers/crds.txt

# step: delete
kubectl -n ${{ namespace }} get vouchers.${{ shop }} -o custom-columns=NAME:.metadata.name,EXPIRED:.spec.expired
kubectl -n ${{ namespace }} delete vouchers.${{ shop }} ${{ names[0] }} ${{ names[1] }}

# step: create
kubectl explain vouchers.spec.redemption --api-version=${{ shop }}/v1
kubectl -n ${{ namespace }} apply -f - <<'EOF'
apiVersion: ${{ shop }}/v1
kind: Voucher
metadata:
  name: ${{ new }}
spec:
  percent: ${{ percent }}
  redemption:
    ${{ fields[0] }}: ${{ uses }}
EOF
