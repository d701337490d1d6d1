// Package billing charges for plans.
package billing

type Wallet interface {
	Withdraw(name string, cents int) error
}

func Charge(wallet Wallet, name string, months int) error {
	return wallet.Withdraw(name, months*500)
}
