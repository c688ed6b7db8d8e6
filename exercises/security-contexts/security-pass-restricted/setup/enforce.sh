kubectl label namespace ${{ namespace }} --overwrite pod-security.kubernetes.io/enforce=restricted
