topic: volumes
affects: [web]
complaint: Your shop does not open at all.
edit: |
  with(select(.kind == "Deployment" and .metadata.name == "${{ web }}").spec.template.spec;
    del(.volumes[1]) |
    del(.containers[0].volumeMounts[1]))
hints:
  - >-
    Run `kubectl get pods`, and look at the columns READY, STATUS and RESTARTS for `${{ web }}`.
  - >-
    The container of `${{ web }}` exits at once. Its log names a file that it cannot write.
  - >-
    `${{ web }}` writes to `/tmp`, and its root file system is read-only. Mount an `emptyDir` volume at `/tmp`.
reveal: |
  kubectl logs deployment/${{ web }}
shows: 'Read-only file system'
cause: >-
  `${{ web }}` has a read-only root file system, and had no volume at `/tmp`, where it writes its configuration. An
  `emptyDir` makes that one folder writable, and the rest stays protected. Look for `Read-only file system` in the log.
fix: |
  kubectl patch deployment ${{ web }} --type=json --patch '[
    {"op": "add", "path": "/spec/template/spec/volumes/-", "value": {"name": "tmp", "emptyDir": {}}},
    {"op": "add", "path": "/spec/template/spec/containers/0/volumeMounts/-",
     "value": {"name": "tmp", "mountPath": "/tmp"}}]'
shortcut: |
  kubectl patch deployment ${{ web }} --type=json --patch '[
    {"op": "replace", "path": "/spec/template/spec/containers/0/securityContext/readOnlyRootFilesystem",
     "value": false}]'
