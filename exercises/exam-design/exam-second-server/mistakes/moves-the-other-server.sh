# The conflict is gone, but the wrong server has moved.
# fails: start/ports service/routes

# step: start
kubectl set env deployment/${{ app }} -c shop PORT=${{ port }}
