# step: read
mkdir -p /home/learner/mail-login
kubectl -n ${{ namespace }} get secret ${{ old }} -o jsonpath='{.data.smtp\.password}' |
  base64 -d > /home/learner/mail-login/password.txt

# step: create
kubectl -n ${{ namespace }} create secret generic ${{ secret }} --type=kubernetes.io/basic-auth \
  --from-literal=username=${{ user }} --from-file=password=/home/learner/mail-login/password.txt

# step: use
kubectl -n ${{ namespace }} patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      containers:
        - name: sender
          env:
            - name: SMTP_USER
              valueFrom:
                secretKeyRef: {name: ${{ secret }}, key: username}
            - name: SMTP_PASSWORD
              valueFrom:
                secretKeyRef: {name: ${{ secret }}, key: password}'
kubectl -n ${{ namespace }} rollout status deployment/${{ app }}
