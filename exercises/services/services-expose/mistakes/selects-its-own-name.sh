# `kubectl create service` selects app=NAME, which no pod has.
# fails: inside/answers outside/answers

# step: inside
kubectl create service clusterip ${{ app }}-internal --tcp=${{ port }}:${{ port_name }}

# step: outside
kubectl create service nodeport ${{ app }}-public --tcp=80:${{ container_port }} --node-port=${{ node_port }}
