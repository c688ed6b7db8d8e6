# step: create
kubectl create deployment ${{ apps[0] }} --image=nginx:1.27 --dry-run=client -o yaml | kubectl apply -f -
kubectl scale deploy/${{ apps[0] }} --replicas=2

# step: replace
kubectl delete pods -l app=${{ apps[1] }}

# step: scale
kubectl patch deployment ${{ apps[1] }} -p '{"spec": {"replicas": ${{ replicas }}}}'

# step: image
KUBE_EDITOR='sed -i s/nginx:1.27/nginx:1.28/' kubectl edit deployment ${{ apps[2] }}
