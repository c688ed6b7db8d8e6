# Both are installed afresh, and the first with another image.
# fails: back/history back/answers forward/history

# step: back
helm get values ${{ api }} --revision ${{ good }} -o yaml > api.yaml
helm uninstall ${{ api }} --wait
helm install ${{ api }} webapp --repo http://charts.lab.test --version 1.0.0 -f api.yaml --set image.tag=v2 --wait

# step: forward
helm get values ${{ site }} --revision 1 -o yaml > site.yaml
helm uninstall ${{ site }} --wait
helm install ${{ site }} site --repo http://charts.lab.test -f site.yaml --set page.title=${{ title }} --wait
