# fails: create/created

# step: create
kubectl apply -f - <<'EOF'
apiVersion: ${{ shop }}/v1
kind: Voucher
metadata: {name: ${{ new }}}
spec: {percent: ${{ percent }}, redemption: {${{ fields[1] }}: ${{ uses }}}}
EOF
