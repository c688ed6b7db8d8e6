topic: images
affects: [web]
complaint: Your shop does not open at all.
edit: |
  with(select(.kind == "Deployment" and .metadata.name == "${{ web }}").spec.template.spec.containers[0];
    .image = "nginx:1.72")
hints:
  - >-
    Run `kubectl get pods`, and look at the columns READY, STATUS and RESTARTS for `${{ web }}`.
  - >-
    The image of `${{ web }}` cannot be pulled. The Pod's events give the registry's answer.
  - >-
    The tag `nginx:1.72` does not exist. Set the image of `${{ web }}` to `nginx:1.27`.
reveal: |
  kubectl describe pods -l app=${{ web }}
shows: 'Failed to pull image'
cause: >-
  The image of `${{ web }}` had two digits of its tag swapped, and the registry has no `nginx:1.72`. Look for the status
  `ErrImagePull` or `ImagePullBackOff`, and for the event `Failed to pull image`, which says `not found`.
fix: |
  kubectl set image deployment/${{ web }} app=nginx:1.27
