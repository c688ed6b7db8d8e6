# step: enable
# The flag can be given twice, and its lists then add up.
ssh controlplane "yq -i '.spec.containers[0].command += \"--enable-admission-plugins=AlwaysPullImages\"' /etc/kubernetes/manifests/kube-apiserver.yaml"
until kubectl run trial --image=nginx:1.27 --dry-run=server -o yaml 2>/dev/null | grep -q 'imagePullPolicy: Always'; do
  sleep 1
done

# step: replace
kubectl delete pods -l app=${{ app }} --wait=false
