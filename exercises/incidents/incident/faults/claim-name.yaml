topic: volumes
affects: [db]
complaint: I wanted to buy a teapot, but I cannot see any products.
edit: |
  with(select(.kind == "Deployment" and .metadata.name == "${{ db }}").spec.template.spec;
    .volumes[1].persistentVolumeClaim.claimName = "shop-db")
hints:
  - >-
    Run `kubectl get pods`, and look at the columns READY, STATUS and RESTARTS for `${{ db }}`.
  - >-
    The Pod of `${{ db }}` is Pending. Read its events, and compare them with `kubectl get pvc`.
  - >-
    `${{ db }}` asks for the claim `shop-db`, but the data is in `shop-data`. Correct the `claimName`. A new claim would
    be empty.
reveal: |
  kubectl describe pods -l app=${{ db }}
shows: 'persistentvolumeclaim "shop-db" not found'
cause: >-
  `${{ db }}` named a PersistentVolumeClaim that does not exist, so its Pod could not be scheduled. Creating that claim
  would have started the Pod, but with an empty volume. Look for the event `FailedScheduling` with
  `persistentvolumeclaim "shop-db" not found`.
fix: |
  kubectl patch deployment ${{ db }} --type=json --patch '[
    {"op": "replace", "path": "/spec/template/spec/volumes/1/persistentVolumeClaim/claimName",
     "value": "shop-data"}]'
shortcut: |
  kubectl delete pvc shop-data --wait=false
  kubectl apply -f - <<'CLAIM'
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: shop-db}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 100Mi}}
  CLAIM
