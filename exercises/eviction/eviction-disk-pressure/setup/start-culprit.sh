kubectl scale deployment ${{ apps[0] }} --replicas=1
