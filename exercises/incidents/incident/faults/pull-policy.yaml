topic: images
affects: [hours]
complaint: When are you open? I cannot see your opening hours.
edit: |
  with(select(.kind == "Deployment" and .metadata.name == "${{ hours }}").spec.template.spec.containers[0];
    .image = "nginx:1.28" |
    .imagePullPolicy = "Never")
hints:
  - >-
    Run `kubectl get pods`, and look at the columns READY, STATUS and RESTARTS for `${{ hours }}`.
  - >-
    The image of `${{ hours }}` exists, but the node does not even try to pull it. The Pod's events say why.
  - >-
    `${{ hours }}` has `imagePullPolicy: Never`, and its image is not on the node. Change the policy to `IfNotPresent`.
reveal: |
  kubectl describe pods -l app=${{ hours }}
shows: 'ErrImageNeverPull'
cause: >-
  `${{ hours }}` had been moved to a newer image with `imagePullPolicy: Never`. That works only on a node that already
  has the image, such as the machine where it was built. Look for `ErrImageNeverPull`, and for the event that says `not
  present with pull policy of Never`.
fix: |
  kubectl patch deployment ${{ hours }} --type=json --patch '[
    {"op": "replace", "path": "/spec/template/spec/containers/0/imagePullPolicy", "value": "IfNotPresent"}]'
