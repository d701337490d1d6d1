// Package accounts keeps balances in PostgreSQL.
package accounts

import (
	"database/sql"
	"errors"
)

var ErrFunds = errors.New("not enough money")

type Book struct{ DB *sql.DB }

func (b Book) Open(name string, cents int) error {
	_, err := b.DB.Exec(`INSERT INTO accounts VALUES ($1, $2)`, name, cents)
	return err
}

func (b Book) Balance(name string) (cents int, err error) {
	err = b.DB.QueryRow(`SELECT cents FROM accounts WHERE name = $1`, name).Scan(&cents)
	return cents, err
}

func (b Book) Withdraw(name string, cents int) error {
	balance, err := b.Balance(name)
	if err != nil {
		return err
	}
	if balance < cents {
		return ErrFunds
	}
	_, err = b.DB.Exec(`UPDATE accounts SET cents = $2 WHERE name = $1`, name, balance-cents)
	return err
}

func (b Book) Close(name string) (err error) {
	_, err = b.DB.Exec(`DELETE FROM accounts WHERE name = $1`, name)
	return err
}
