# fails: http/same-app grpc/same-app

# step: http
kubectl set env deployment/storefront DEPENDENCY_URL-

# step: grpc
kubectl set env deployment/pricing DEPENDENCY_URL-
