# The application's own command is replaced, and the pod never comes up.
# fails: split/same-app split/ready default/chosen

# step: split
kubectl patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      containers:
        - name: app
          command: [tial, -f, ${{ folder }}/audit.log]'

# step: default
kubectl annotate pods -l app=${{ app }} kubectl.kubernetes.io/default-container=${{ audit }}
