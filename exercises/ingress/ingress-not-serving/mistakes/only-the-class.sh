# fails: mend/other-pages mend/api

# step: mend
kubectl patch ingress ${{ name }} --patch '{"spec": {"ingressClassName": "nginx"}}'
