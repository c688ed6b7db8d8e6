# `kubectl create service` selects app=NAME, which no Pod has. A label on the Deployment does not help.
# fails: inside/rest inside/answers outside/rest outside/answers

# step: inside
kubectl create service clusterip ${{ app }}-internal --tcp=${{ port }}:${{ port_name }}

# step: outside
kubectl create service nodeport ${{ app }}-public --tcp=80:${{ container_port }} --node-port=${{ node_port }}
kubectl label deployment ${{ app }} app=${{ app }}-public --overwrite
