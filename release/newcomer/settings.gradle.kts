rootProject.name = "newcomer"
