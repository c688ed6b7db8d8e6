# A selector gives only the last ten lines; and all containers are saved in place of one.
# fails: errors/lines init/log

# step: errors
kubectl logs -l team=${{ teams[0] }} --all-containers --prefix | grep ERROR > team-errors.log

# step: init
kubectl logs ${{ pods[2] }} --all-containers --timestamps > last-init.log
