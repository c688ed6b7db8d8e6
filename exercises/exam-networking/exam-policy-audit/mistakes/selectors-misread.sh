# The policy with the empty selector is left out, and the port is from a policy that selects no Pod.
# fails: list/policies port/number

# step: list
mkdir -p policy-audit
printf '%s\n' ${{ rules[1] }} ${{ rules[2] }} > policy-audit/policies.txt

# step: port
echo ${{ ports[1] }} > policy-audit/port.txt
