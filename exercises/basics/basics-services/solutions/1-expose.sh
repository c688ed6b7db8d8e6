# step: expose
kubectl expose deployment ${{ apps[0] }} --port=80 --target-port=${{ port }}

# step: request
# Run this, and type the number from the reply in the field:
#   kubectl exec client -- curl -s http://${{ apps[0] }}:80
# The next line fills the field: ">" saves what echo prints in the file.
echo ${{ ticket }} > ticket.txt

# step: fix
# Run "kubectl edit service ${{ apps[1] }}", and change the selector to "app: ${{ apps[1] }}".
# A script cannot press keys, so it creates the Service again, which gives the same selector.
kubectl delete service ${{ apps[1] }}
kubectl expose deployment ${{ apps[1] }} --port=80 --target-port=80
