# The number is typed in, and the file has the sidecar's own limit.
# fails: variable/source file/source

# step: variable
kubectl set env deployment/${{ app }} -c app ${{ variable }}=${{ memory_limit }}

# step: file
kubectl patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      initContainers:
        - name: agent
          volumeMounts:
            - {name: sizes, mountPath: ${{ folder }}}
      volumes:
        - name: sizes
          downwardAPI:
            items:
              - path: cpu
                resourceFieldRef: {containerName: agent, resource: limits.cpu, divisor: 1m}'
