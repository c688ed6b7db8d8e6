# step: rules
kubectl patch deployment ${{ app }} --type=json --patch '
- {op: add, path: /spec/minReadySeconds, value: ${{ steady }}}
- {op: add, path: /spec/revisionHistoryLimit, value: ${{ keep }}}
- {op: add, path: /spec/progressDeadlineSeconds, value: ${{ deadline * 60 }}}'

# step: release
kubectl patch deployment ${{ app }} --type=json --patch '
- {op: remove, path: /spec/paused}
- {op: replace, path: /spec/template/spec/containers/0/image, value: "lab.test/app:${{ tag }}"}
- {op: replace, path: /spec/template/spec/containers/0/resources/limits/memory, value: ${{ memory }}}
- op: replace
  path: /spec/template/spec/containers/0/env
  value: [{name: REGION, value: ${{ region }}}, {name: WORKERS, value: "${{ current * 2 }}"}]'
kubectl rollout status deployment/${{ app }}
