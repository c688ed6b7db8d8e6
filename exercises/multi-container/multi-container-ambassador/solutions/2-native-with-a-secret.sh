# step: forward
sed 's/SERVICE:SERVICE_PORT/${{ backend }}.${{ namespace }}.svc.cluster.local:${{ service_port }}/' multi-container-ambassador/default.conf > proxy.conf

# step: private
sed -i 's/LOCAL_PORT/127.0.0.1:${{ local_port }}/' proxy.conf
kubectl create secret generic proxy --from-file=proxy.conf
kubectl patch deployment ${{ app }} --patch '{"spec": {"template": {"spec": {"volumes": [{"name": "proxy", "secret": {"secretName": "proxy"}}],
  "initContainers": [{"name": "ambassador", "image": "nginx:1.28", "restartPolicy": "Always",
    "volumeMounts": [{"name": "proxy", "mountPath": "/etc/nginx/conf.d/proxy.conf", "subPath": "proxy.conf"}]}]}}}}'
kubectl rollout status deployment/${{ app }}
