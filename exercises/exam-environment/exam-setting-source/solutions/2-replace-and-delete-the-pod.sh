# step: source
mkdir -p /home/learner/batch-settings
kubectl get configmap ${{ maps[1] }} -o name > batch-settings/source.txt

# step: change
kubectl get configmap ${{ maps[1] }} -o json | jq '.data.BATCH_SIZE = "${{ size }}"' | kubectl replace -f -
kubectl delete pods -l app=${{ app }}
kubectl rollout status deployment/${{ app }}

# step: clean
used=$(kubectl get deployments,cronjobs -o json | jq -r '.. | (.configMapRef?, .configMap?) | .name? // empty')
kubectl get configmaps -o name | cut -d/ -f2 | grep -vxF -e "$used" -e kube-root-ca.crt | xargs kubectl delete configmap
