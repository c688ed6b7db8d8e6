# step: enable
ssh controlplane sed -i s/=NodeRestriction/=NodeRestriction,AlwaysPullImages/ /etc/kubernetes/manifests/kube-apiserver.yaml
until kubectl run trial --image=nginx:1.27 --dry-run=server -o yaml 2>/dev/null | grep -q 'imagePullPolicy: Always'; do
  sleep 1
done

# step: replace
kubectl rollout restart deployment ${{ app }}
kubectl rollout status deployment ${{ app }}
