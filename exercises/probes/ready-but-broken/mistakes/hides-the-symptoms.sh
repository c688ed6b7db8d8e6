# fails: orders/answers search/indexer profile/store

# step: orders
kubectl set selector service orders app=sessions

# step: search
kubectl scale deployment search-indexer --replicas=0

# step: profile
kubectl set env deployment/profile DEPENDENCY_URL-
