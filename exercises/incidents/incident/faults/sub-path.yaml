topic: volumes
affects: [db]
complaint: I wanted to buy a teapot, but I cannot see any products.
edit: |
  with(select(.kind == "Deployment" and .metadata.name == "${{ db }}").spec.template.spec.containers[0];
    .volumeMounts[1].subPath = "redis")
hints:
  - >-
    Request the page that fails with curl, and then read the logs of both Pods with `kubectl logs -l app=${{ api }}`.
  - >-
    The database runs, but it is empty. The data is not lost. Look at how `${{ db }}` mounts its volume.
  - >-
    The mount at `/data` in `${{ db }}` has a `subPath`, so it shows only an empty folder of the volume. Remove the
    `subPath`.
reveal: |
  kubectl describe pods -l app=${{ db }}
shows: '/data from data \(rw,path="redis"\)'
cause: >-
  `${{ db }}` mounted its volume with `subPath: redis`, but the data is at the top of the volume. The kubelet created
  that folder, and Redis started in it with an empty database. Look for `path="redis"` under `Mounts`.
fix: |
  kubectl patch deployment ${{ db }} --type=json --patch '[
    {"op": "remove", "path": "/spec/template/spec/containers/0/volumeMounts/1/subPath"}]'
