topic: images
affects: [api]
complaint: I wanted to buy a teapot, but I cannot see any products.
edit: |
  with(select(.kind == "Deployment" and .metadata.name == "${{ api }}").spec.template.spec;
    .securityContext = {"runAsNonRoot": true})
hints:
  - >-
    Run `kubectl get pods`, and look at the columns READY, STATUS and RESTARTS for `${{ api }}`.
  - >-
    The containers of `${{ api }}` cannot be created. The Pod's events name a conflict between the image and the
    security context.
  - >-
    The image of `${{ api }}` runs as root unless it is told otherwise, and `runAsNonRoot` forbids that. Add `runAsUser:
    1000` to the security context.
reveal: |
  kubectl describe pods -l app=${{ api }}
shows: 'image will run as root'
cause: >-
  The image of `${{ api }}` names no user, so it would run as root. `runAsNonRoot: true` only checks the user and does
  not choose one, so the kubelet refused to start the container. Look for the event `container has runAsNonRoot and
  image will run as root`.
fix: |
  kubectl patch deployment ${{ api }} --type=json --patch '[
    {"op": "add", "path": "/spec/template/spec/securityContext/runAsUser", "value": 1000}]'
