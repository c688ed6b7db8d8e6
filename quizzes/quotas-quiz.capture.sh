# question: must-specify
kubectl create quota team --hard=requests.cpu=1
kubectl wait quota/team --for=jsonpath='{.status.used.requests\.cpu}'=0 --timeout=60s
timeout 60 sh -c 'until kubectl run try --image=nginx --dry-run=server 2>&1 | grep "must specify"; do sleep 0.5; done'
