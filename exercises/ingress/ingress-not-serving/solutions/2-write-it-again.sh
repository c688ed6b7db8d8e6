# step: mend
kubectl delete ingress ${{ name }}
kubectl create ingress ${{ name }} --rule='${{ host }}/api*=${{ api }}:http' --rule='${{ host }}/*=${{ site }}:http'
