# question: unknown varies
kubectl create deployment api --image=lab.test/app:v1 --dry-run=client -o yaml |
  kubectl set env --local -f - CPU_MILLICORES=100 -o yaml | kubectl apply -f -
kubectl autoscale deployment api --min=1 --max=5 --cpu=70%
timeout 120 sh -c 'until kubectl describe hpa api | grep -q "missing request"; do sleep 1; done'
timeout 120 sh -c 'until kubectl top pods -l app=api | grep -qE " [0-9]{2,}m"; do sleep 1; done'
