# fails: read/decoded create/values use/variables

# step: read
mkdir -p /home/learner/mail-login
kubectl get secret ${{ old }} -o jsonpath='{.data.smtp\.password}' > mail-login/password.txt

# step: create
kubectl create secret generic ${{ secret }} --type=kubernetes.io/basic-auth \
  --from-literal=username=${{ user }} --from-literal=password=${{ password }}
