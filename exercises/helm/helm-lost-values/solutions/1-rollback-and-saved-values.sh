# step: back
helm history ${{ api }} -n ${{ namespace }}
helm get values ${{ api }} --revision ${{ good }} -n ${{ namespace }}
helm rollback ${{ api }} ${{ good }} -n ${{ namespace }} --wait

# step: forward
helm get values ${{ site }} --revision 1 -o yaml -n ${{ namespace }} > ${{ site }}-values.yaml
helm upgrade ${{ site }} site --repo http://charts.lab.test --version 0.2.0 -n ${{ namespace }} \
  -f ${{ site }}-values.yaml --set page.title=${{ title }} --wait
