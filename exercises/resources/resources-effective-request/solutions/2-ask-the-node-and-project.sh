# step: effective
row=$(kubectl describe nodes | awk '$1 == "${{ namespace }}" && $2 ~ /^${{ app }}-/')
awk '{print $3}' <<<"$row" > effective-cpu.txt
awk '{print $7}' <<<"$row" > effective-memory.txt

# step: variable
kubectl patch deployment ${{ app }} --type=json --patch '
- op: add
  path: /spec/template/spec/containers/0/env
  value:
    - name: LIMIT
      valueFrom:
        resourceFieldRef: {containerName: app, resource: limits.memory, divisor: 1024Ki}
    - {name: ${{ variable }}, value: "$(LIMIT)"}'

# step: file
kubectl patch deployment ${{ app }} --type=json --patch '
- op: add
  path: /spec/template/spec/initContainers/1/volumeMounts
  value: [{name: info, mountPath: ${{ folder }}/cpu, subPath: millicores}]
- op: add
  path: /spec/template/spec/volumes
  value:
    - name: info
      projected:
        sources:
          - downwardAPI:
              items:
                - path: millicores
                  resourceFieldRef: {containerName: app, resource: limits.cpu, divisor: "0.001"}'
kubectl rollout status deployment/${{ app }}
