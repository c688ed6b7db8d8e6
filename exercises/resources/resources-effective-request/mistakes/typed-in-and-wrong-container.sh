# The number is typed in, a limit is changed, and the file has the sidecar's own limit.
# fails: variable/rest-kept variable/source file/rest-kept file/source

# step: variable
kubectl set env deployment/${{ app }} -c app ${{ variable }}=${{ memory_limit }}
kubectl set resources deployment/${{ app }} -c app --limits=cpu=1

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
