# step: find
docker load < supplier-delivery/tracking.tar
docker image inspect supplier/tracking:rc{1,2,3} |
  jq -r '.[] | select(.Config.Labels.review == "approved") | .RepoTags[0]' > supplier-delivery/approved.txt

# step: push
docker push "$(cat supplier-delivery/approved.txt)" ${{ repository }}:${{ version }}

# step: run
port=$(docker image inspect "$(cat supplier-delivery/approved.txt)" | jq -r '.[0].Config.ExposedPorts | keys[0]')
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: ${{ pod }}}
spec:
  containers:
    - name: main
      image: ${{ repository }}:${{ version }}
      ports: [{containerPort: ${port%/tcp}}]
EOF
kubectl wait --for=condition=Ready pod/${{ pod }} --timeout=60s
