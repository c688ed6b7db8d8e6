# step: expose
kubectl create service clusterip ${{ apps[0] }} --tcp=80:${{ port }}

# step: request
timeout 30 sh -c 'until kubectl exec client -- curl -s -m 2 http://${{ apps[0] }}:80 > ticket.txt; do sleep 0.5; done'

# step: fix
KUBE_EDITOR='sed -i s/-old//' kubectl edit service ${{ apps[1] }}
